// A balloon that a spectator lets go at a cheer. It is far larger than life, to be seen from the air.
#include "puff.glsl"
uniform float since_cheer;
uniform vec3 tint;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // xy: this corner; z: the balloon's own number, from 0 to 1
in vec4 p3d_Color;

const float LIFE = 11.0;

void main() {
    float own = p3d_Normal.z;
    float age = max(since_cheer - own * 1.2, 0.0);
    vec3 spread = sin(own * vec3(310.0, 470.0, 730.0));
    vec3 drift = vec3(2.0, 18.0, 0.0) + spread * vec3(13.0, 9.0, 7.0);
    vec4 centre = in_view(p3d_Vertex.xyz + drift * age + spread.zxy * sin(age * 2.0));
    float size = smoothstep(0.0, 0.6, age) * (1.0 - smoothstep(LIFE - 2.5, LIFE, since_cheer));
    corner = p3d_Normal.xy;
    centre.xy += corner * size * (0.9 + length(centre.xyz) * 0.0036);
    gl_Position = p3d_ProjectionMatrix * centre;
    colour = vec4(p3d_Color.rgb * max(tint, 0.6) * (0.95 + 0.12 * corner.y), 1.0);
}
