// An aircraft's smoke, which swells, wanders and thins with age.
#include "puff.glsl"
uniform float seconds;
uniform vec3 tint;
uniform vec3 own_smoke;
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;  // when it was made, and by which aircraft

// A little less than a puff is kept for, by systems/smoke.py.
const float LIFE = 13.0;
const vec3 WINGMENS[3] = vec3[3](vec3(1.0, 0.62, 0.3), vec3(0.36, 0.62, 1.0), vec3(1.0, 0.85, 0.35));

void main() {
    float made = p3d_MultiTexCoord0.x;
    float age = max(seconds - made, 0.0);
    float growth = sqrt(age);
    vec3 wander = sin(6.283 * fract(fract(made / 8.0) * vec3(1167.0, 727.0, 398.0))) * growth * 0.3;
    int trail = min(int(p3d_MultiTexCoord0.y), 3);
    vec3 smoke = trail == 0 ? own_smoke : WINGMENS[trail - 1];
    draw_puff(
        in_view(p3d_Vertex.xyz + wander),
        0.22 + growth * 1.15,
        vec4(smoke * tint, 0.42 * max(min(age * 25.0, 1.0 - age / LIFE), 0.0))
    );
}
