// The sky, where cloud may hide it.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 horizon;
uniform float veil;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 colour;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = vec4(mix(p3d_Color.rgb, horizon, veil), 1.0);
}
