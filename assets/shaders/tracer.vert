// A shell's streak: a row of puffs over one tick of its flight.
#include "puff.glsl"
uniform float blend;
uniform vec3 streak;  // puffs; the seconds in a tick; the radius for each metre from the eye
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // its velocity
in vec2 p3d_MultiTexCoord0;  // its team, and the seconds it has left

const vec3 OURS = vec3(1.0, 0.9, 0.42);
const vec3 THEIRS = vec3(0.92, 0.08, 0.1);

void main() {
    float along = float(puff_number() % int(streak.x)) / (streak.x - 1.0);
    vec4 centre = in_view(p3d_Vertex.xyz - p3d_Normal * streak.y * (along + 1.0 - blend));
    // A new shell's streak reaches back past the muzzle. The eye looks along +z.
    float alpha = min(p3d_MultiTexCoord0.y * 3.0, 1.0) * (1.0 - 0.8 * along) * step(4.0, centre.z);
    draw_puff(centre, 0.05 + streak.z * length(centre.xyz), vec4(mix(OURS, THEIRS, p3d_MultiTexCoord0.x), alpha));
}
