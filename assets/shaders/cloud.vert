// One cloud of an effect, as a function of its age. `Emitter` in systems/view/effects.py explains the figures.
#include "puff.glsl"
uniform float seconds;
uniform vec3 tint;
uniform vec4 cloud;  // puffs, seconds, spread, alpha
uniform vec4 growth;  // the first and last radius; rise and fall
uniform vec3 first_colour;
uniform vec3 last_colour;
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;  // when it began, and its size

void main() {
    float began = p3d_MultiTexCoord0.x;
    float size = p3d_MultiTexCoord0.y;
    // Chance that repeats: the same for a puff in every frame, and none of it from the simulation.
    float seed = fract(began * 7.31) + fract(p3d_Vertex.x * 0.137) + float(puff_number() % int(cloud.x)) * 1.7;
    vec4 chance = sin(6.283 * fract(seed * vec4(14.53, 9.18, 5.27, 11.44)));

    float age = max(seconds - began, 0.0);
    float spent = min(age / (cloud.y * (0.8 + 0.2 * chance.w)), 1.0);
    float left = 1.0 - spent;
    vec3 drift = chance.xyz * cloud.z * (1.0 - left * left * left);
    drift.y += (growth.z * (1.0 + 0.5 * chance.w) - growth.w * age / 2.0) * age;
    // What begins at the full red of a flame gives its own light.
    vec3 light = first_colour.r > 0.99 && first_colour.b < 0.9 ? vec3(1.0) : tint;
    draw_puff(
        in_view(p3d_Vertex.xyz + drift * size),
        mix(growth.x, growth.y, sqrt(spent)) * size,
        vec4(mix(first_colour, last_colour, spent) * light, cloud.w * (1.0 - spent * spent))
    );
}
