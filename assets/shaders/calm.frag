// Water at low quality: its depth's colour and its surf. See water.frag.
uniform sampler2D p3d_Texture0;
uniform vec2 map_size;
uniform vec2 sea;
uniform vec3 horizon;
in vec3 place;
in float clear;
out vec4 pixel;

void main() {
    vec4 water = texture(p3d_Texture0, place.xz / map_size + 0.5);
    vec3 shade = mix(water.rgb, horizon, clamp((water.a - 0.72) * 7.0, 0.15, 0.7));
    pixel = vec4(mix(horizon, shade, clear), max(1.0 - water.a * 1.25, sea.y));
}
