// Smoke and fire: squares that face the eye. The normal holds the corner (xy) and the radius (z).
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
out vec4 colour;
out vec2 corner;

void main() {
    vec4 place = p3d_ModelViewMatrix * p3d_Vertex;
    // A puff at the lens would cover the screen: it fades, and then shrinks to nothing.
    float seen = smoothstep(4.0, 11.0, length(place.xyz) / p3d_Normal.z);
    corner = p3d_Normal.xy;
    place.xy += corner * p3d_Normal.z * step(0.01, seen);
    gl_Position = p3d_ProjectionMatrix * place;
    colour = vec4(p3d_Color.rgb * (0.94 + 0.07 * corner.y), p3d_Color.a * seen);
}
