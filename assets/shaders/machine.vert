// Glossy paint on things that move, lit by the sun and the sky.
#include "haze.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 sun_in_view;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform float glow;  // The share of its paint's colour that it has with no light on it.
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
out vec4 colour;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    vec3 normal = normalize(mat3(p3d_ModelViewMatrix) * p3d_Normal);
    vec3 to_eye = -normalize(place);
    float skyward = 0.5 + 0.5 * normalize(mat3(p3d_ModelMatrix) * p3d_Normal).y;
    vec3 ambient = skylight * mix(vec3(0.81, 0.75, 0.63), vec3(1.05), skyward);
    vec3 light = ambient + sunlight * max(dot(normal, sun_in_view), 0.0);
    vec3 lit = p3d_Color.rgb * p3d_ColorScale.rgb * mix(light, vec3(1.0), glow);
    lit += sunlight * pow(max(dot(normal, normalize(sun_in_view + to_eye)), 0.0), 28.0) * 0.7;
    lit = mix(lit, horizon, 0.22 * pow(1.0 - abs(dot(normal, to_eye)), 3.0));
    colour = vec4(mix(horizon, lit, clarity(length(place), 0.0)), p3d_Color.a * p3d_ColorScale.a);
}
