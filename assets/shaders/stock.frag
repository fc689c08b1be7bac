// Each facet is lit by its own slope.
uniform sampler2D p3d_Texture0;
uniform vec3 horizon;
uniform vec3 sun_in_view;
uniform vec3 sunlight;
uniform vec3 skylight;
in vec4 colour;
in vec3 place;
in vec2 texel;
in float clearness;
out vec4 pixel;

void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    vec4 paint = colour * texture(p3d_Texture0, texel);
    vec3 lit = paint.rgb * (skylight + sunlight * max(dot(normal, sun_in_view), 0.0));
    pixel = vec4(mix(horizon, lit, clearness), paint.a);
}
