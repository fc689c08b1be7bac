// A star: one triangle that faces the eye, whose three vertices are alike. Its alpha is its brightness.
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform float seconds;
uniform float veil;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 colour;
out vec2 corner;

void main() {
    vec4 centre = p3d_ModelViewMatrix * p3d_Vertex;
    float side = float(gl_VertexID % 3 - 1);
    corner = vec2(-1.732 * side, 2.0 - 3.0 * abs(side));
    centre.xy += corner * (0.0045 + 0.006 * p3d_Color.a * p3d_Color.a) * centre.z / -abs(p3d_ProjectionMatrix[1][1]);
    gl_Position = p3d_ProjectionMatrix * centre;
    float twinkle = 0.88 + 0.12 * sin(seconds * 2.3 + p3d_Vertex.x);
    colour = vec4(p3d_Color.rgb, p3d_Color.a * twinkle * (1.0 - veil));
}
