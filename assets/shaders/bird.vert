// A bird that wheels about its flock's middle, and flaps and glides by turns.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float seconds;
uniform vec3 tint;
in vec4 p3d_Vertex;  // x runs from -1 to 1 across its wings
in vec3 p3d_Normal;  // its circle's radius, its angle round that at the start, and its height
in vec4 p3d_Color;
out vec4 colour;

const float SPEED = 11.0;
const float HALF_SPAN = 1.3;
const float BANK = 0.4;

void main() {
    float radius = p3d_Normal.x;
    float own = p3d_Normal.y * 7.0;
    float angle = p3d_Normal.y + seconds * SPEED / radius;
    vec3 outward = vec3(sin(angle), 0.0, cos(angle));
    vec3 centre = (outward + 0.25 * vec3(sin(own), 0.0, cos(own))) * radius;
    centre.y = p3d_Normal.z + 3.0 * sin(seconds * 0.4 + own);

    float effort = smoothstep(-0.3, 0.2, sin(seconds * 0.9 + own));
    float span = abs(p3d_Vertex.x);
    float beat = sin(seconds * 15.0 + own - span * 1.2);  // The tips lag.
    float lift = span * (0.42 - 0.36 * span + 0.6 * effort * beat);
    vec3 up = vec3(0.0, cos(BANK), 0.0) - outward * sin(BANK);
    vec3 right = outward * cos(BANK) + vec3(0.0, sin(BANK), 0.0);
    vec3 part = right * p3d_Vertex.x + up * (p3d_Vertex.y + lift) + vec3(-outward.z, 0.0, outward.x) * p3d_Vertex.z;

    // Far birds are drawn larger, so as not to fall between the pixels, and the furthest dwindle away.
    float range = length((p3d_ModelViewMatrix * vec4(centre, 1.0)).xyz);
    float size = (HALF_SPAN + range * 0.004) * (1.0 - smoothstep(600.0, 800.0, range));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(centre + part * size, 1.0);
    colour = vec4(mix(horizon, p3d_Color.rgb * tint, clarity(range, 0.0)), 1.0);
}
