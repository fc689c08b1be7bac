// A beam of light along -z: a ribbon that turns about its length to face the eye. x is the way across it.
#include "haze.glsl"
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 p3d_ColorScale;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 colour;

void main() {
    vec3 middle = (p3d_ModelViewMatrix * vec4(0.0, 0.0, p3d_Vertex.z, 1.0)).xyz;
    vec3 across = cross(normalize(middle), normalize(p3d_ModelViewMatrix[2].xyz));
    gl_Position = p3d_ProjectionMatrix * vec4(middle + normalize(across + 1e-6) * p3d_Vertex.x, 1.0);
    colour = p3d_Color * p3d_ColorScale;
    // Seen from within, the ribbon would spin and fill the screen.
    float beside = length(across) * length(middle);
    colour.a *= clarity(length(middle) * 0.6, 300.0) * smoothstep(0.0, 25.0, beside);
}
