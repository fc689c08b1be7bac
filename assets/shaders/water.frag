// A lake is opaque, as blending is costly. A sea lets its bed show through.
uniform sampler2D p3d_Texture0;  // rgb: the water; a: 1 at the shore, 0.2 from 2 m deep, 0 where no bed is drawn
uniform vec2 map_size;
uniform vec2 sea;  // y: opacity
uniform vec3 horizon;
uniform vec3 eye;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 tint;
uniform float seconds;
in vec3 place;
in float clear;
out vec4 pixel;

// A rounded triangle wave, which is much cheaper than a sine on software GL and old phones.
vec2 swell(vec2 phase) {
    vec2 ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

void main() {
    vec4 water = texture(p3d_Texture0, place.xz / map_size + 0.5);
    vec3 ray = place - eye;
    float nearness = inversesqrt(dot(ray, ray));
    ray *= nearness;
    vec2 broad = swell(place.xz * mat2(0.017, 0.007, -0.009, 0.023) + seconds * 0.09);
    vec2 fine = swell(place.xz * mat2(0.071, -0.043, 0.037, 0.113) + broad.yx * 0.42 - seconds * 0.3);
    vec2 tilt = (fine + broad * 0.5) * min(nearness * 130.0, 1.0);
    float grazing = 1.0 + ray.y + 0.03 * (tilt.x + tilt.y);
    grazing *= grazing;
    vec3 shade = mix(water.rgb * (1.0 + 0.022 * (tilt.x - tilt.y)), horizon, 0.42 * grazing * grazing);
    vec3 miss = vec3(ray.x + tilt.x * 0.1, -ray.y, ray.z + tilt.y * 0.1) - sun;
    float glint = max(1.0 - dot(miss, miss) * 5.0, 0.0);
    glint *= glint;
    float foam = clamp((water.a + 0.07 * tilt.x - 0.72) * 7.0, 0.0, 0.7);
    shade = mix(shade, 0.45 * tint + 0.6 * horizon, foam) + sunlight * glint * glint * 1.5;
    pixel = vec4(mix(horizon, shade, clear), max(1.0 - water.a * 1.25, sea.y));
}
