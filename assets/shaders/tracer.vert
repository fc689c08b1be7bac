// A shell's streak: a row of puffs over one tick of its flight.
#include "puff.glsl"
uniform float blend;
uniform vec3 streak;  // puffs; the seconds in a tick; the radius for each metre from the eye
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // its velocity
in vec2 p3d_MultiTexCoord0;  // its team, and the seconds it has left

const vec3 HOT = vec3(1.0, 0.86, 0.3);
const vec3 OURS = vec3(1.0, 0.55, 0.1);
const vec3 THEIRS = vec3(0.92, 0.08, 0.1);

void main() {
    float along = 1.0 - float(puff_number() % int(streak.x)) / (streak.x - 1.0);  // The head is drawn last.
    vec4 centre = in_view(p3d_Vertex.xyz - p3d_Normal * streak.y * (along + 1.0 - blend));
    // A new shell's streak reaches back past the muzzle.
    float alpha = min(p3d_MultiTexCoord0.y * 3.0, 1.0) * (1.0 - 0.8 * along) * step(4.0, -centre.z);
    vec3 paint = mix(mix(OURS, HOT, 1.0 - along), THEIRS, p3d_MultiTexCoord0.x);
    draw_puff(centre, 0.05 + streak.z * length(centre.xyz), vec4(paint, alpha));
}
