// One of a crowd: a triangle that faces the eye, from which spectator.frag cuts a figure.
#include "haze.glsl"
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float seconds;
uniform float since_cheer;
uniform vec3 tint;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // xy: this corner, in metres from the feet; z: the person's own number, from 0 to 1
in vec4 p3d_Color;
out vec2 corner;
flat out vec3 shirt;
flat out vec3 skin;
flat out vec3 trousers;
flat out float arms;  // How far they are raised, from 0 to 1.

void main() {
    float own = p3d_Normal.z;
    float joy = smoothstep(0.0, 0.4, since_cheer - own * 0.4) * (1.0 - smoothstep(3.5, 6.0, since_cheer - own));
    float beat = sin(seconds * (7.0 + 3.0 * own) + own * 90.0);
    arms = max(joy, step(0.9, own)) * (0.85 + 0.15 * beat);

    vec3 feet = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    float range = length(feet);
    // From far off they are drawn larger, so as not to fall between the pixels.
    float size = max(1.3, range * 0.0034) * (0.85 + 0.3 * fract(own * 17.0));
    vec2 up = normalize(p3d_ModelViewMatrix[1].xy + vec2(0.0, 0.001));
    corner = p3d_Normal.xy;
    feet.xy += (vec2(up.y, -up.x) * corner.x + up * (corner.y + 0.5 * joy * max(beat, 0.0))) * size;
    // They are drawn a little nearer than they are, as distant land is coarse and would bury them.
    gl_Position = p3d_ProjectionMatrix * vec4(feet * 0.99, 1.0);

    float clear = clarity(range, 0.0);
    shirt = mix(horizon, p3d_Color.rgb * tint, clear);
    skin = mix(horizon, mix(vec3(0.98, 0.8, 0.66), vec3(0.45, 0.29, 0.2), fract(own * 41.0)) * tint, clear);
    trousers = mix(horizon, vec3(0.16, 0.2, 0.33) * tint, clear);
}
