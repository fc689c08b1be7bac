// A point of light: one triangle that faces the eye, whose three vertices are alike.
#include "haze.glsl"
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 p3d_ColorScale;
uniform float seconds;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // its blinking: period, duty and phase
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;  // x: its radius
out vec4 colour;
out vec2 corner;

// The least radius, in half screen heights.
const float SMALLEST = 0.0105;

float blink(float period, float duty, float phase) {
    float into = fract(seconds / period - phase) * period;
    return smoothstep(0.0, 0.05, into) * (1.0 - smoothstep(0.0, 0.12, into - duty * period));
}

void main() {
    vec3 centre = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    float range = length(centre);
    float size = p3d_MultiTexCoord0.x;
    float least = SMALLEST * range / abs(p3d_ProjectionMatrix[1][1]);
    float radius = min(length(vec2(size, least)), 14.0 * least);
    colour = p3d_Color * p3d_ColorScale;
    // A light is seen further through haze than the land around it is.
    colour.a *= clarity(range * 0.6, 300.0) * min(0.3 + 2.5 * size / radius, 1.0);
    colour.a *= p3d_Normal.x > 0.0 ? blink(p3d_Normal.x, p3d_Normal.y, p3d_Normal.z) : 1.0;

    float side = float(gl_VertexID % 3 - 1);
    corner = vec2(-1.732 * side, 2.0 - 3.0 * abs(side));
    centre.xy += corner * radius * step(0.004, colour.a);
    // Drawn nearer than it is, so that the ground or the wing that it stands on does not cut it off.
    centre *= 1.0 - min(size / range + range / 12000.0, 0.12);
    gl_Position = p3d_ProjectionMatrix * vec4(centre, 1.0);
}
