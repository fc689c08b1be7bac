// A wisp of cloud, by which its speed is seen. They fill a box that repeats, as the rain does.
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 box_shift;
uniform vec3 wisp_colour;
in vec4 p3d_Vertex;
out vec4 colour;
out vec2 corner;

void main() {
    vec3 place = fract(p3d_Vertex.xyz + box_shift.xyz) - 0.5;
    vec4 centre = p3d_ModelViewMatrix * vec4(place, 1.0);
    float chance = fract(p3d_Vertex.x * 97.0);
    float radius = length(p3d_ModelViewMatrix[0].xyz) * (0.035 + 0.04 * chance);
    // It fades before it can fill the screen, and as it leaves the box.
    float alpha = box_shift.w * smoothstep(2.5, 5.0, length(centre.xyz) / radius);
    alpha *= 1.0 - smoothstep(0.3, 0.5, max(max(abs(place.x), abs(place.y)), abs(place.z)));

    float side = float(gl_VertexID % 3 - 1);
    corner = vec2(-1.732 * side, 2.0 - 3.0 * abs(side));
    centre.xy += corner * vec2(1.5, 0.7) * radius * step(0.01, alpha);
    gl_Position = p3d_ProjectionMatrix * centre;
    colour = vec4(wisp_colour * (0.9 + 0.25 * fract(chance * 7.0) + 0.04 * corner.y), alpha);
}
