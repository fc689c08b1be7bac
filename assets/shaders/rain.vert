// A raindrop's streak: one thin triangle, whose three vertices are alike. They fill a box that repeats.
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec3 horizon;
uniform vec4 box_shift;  // How far the drops have moved through the box, and how well they are seen.
uniform vec3 rain_streak;
uniform vec3 shelters[4];  // The lowest and highest corners of two buildings, in the box's frame.
in vec4 p3d_Vertex;
out vec4 colour;

bool is_within(vec3 place, vec3 low, vec3 high) {
    return all(greaterThan(place, low)) && all(lessThan(place, high));
}

bool is_sheltered(vec3 place) {
    return is_within(place, shelters[0], shelters[1]) || is_within(place, shelters[2], shelters[3]);
}

void main() {
    vec3 place = fract(p3d_Vertex.xyz + box_shift.xyz) - 0.5;
    vec3 head = (p3d_ModelViewMatrix * vec4(place, 1.0)).xyz;
    vec3 tail = (p3d_ModelViewMatrix * vec4(place - rain_streak, 1.0)).xyz;
    float range = length(head);
    float box = length(p3d_ModelViewMatrix[0].xyz);
    // None is seen so near that it would be in the cockpit, or as it leaves the box.
    float alpha = box_shift.w * smoothstep(0.07, 0.13, min(range, length(tail)) / box);
    alpha *= 1.0 - smoothstep(0.36, 0.5, max(max(abs(place.x), abs(place.y)), abs(place.z)));
    alpha *= is_sheltered(place) || is_sheltered(place - rain_streak) ? 0.0 : 1.0;

    float side = float(gl_VertexID % 3 - 1);
    float width = (0.0024 * range + 0.0005 * box) / abs(p3d_ProjectionMatrix[1][1]);
    vec3 across = normalize(cross(head, tail - head)) * width * side;
    gl_Position = p3d_ProjectionMatrix * vec4(mix(head, mix(tail, head, abs(side)) + across, step(0.01, alpha)), 1.0);
    colour = vec4(horizon * 0.85 + vec3(0.33, 0.36, 0.42), alpha * (0.3 + 0.7 * abs(side)));
}
