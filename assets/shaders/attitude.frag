// The attitude indicator's ball, with a rung for every 10 degrees of pitch.
uniform vec3 attitude;  // sine and cosine of the roll; pitch in degrees
in vec2 face;
out vec4 pixel;

const vec3 RIM = vec3(0.07, 0.13, 0.21);
const float RIM_WIDTH = 0.067;

void main() {
    float across = dot(face, vec2(attitude.y, -attitude.x));
    float elevation = dot(face, attitude.xy) * 36.0 + attitude.z;
    float blur = fwidth(face.x) * 36.0;
    vec3 ball = mix(vec3(0.62, 0.40, 0.22), vec3(0.20, 0.55, 0.92), step(0.0, elevation));
    float rung = floor(elevation / 10.0 + 0.5);
    float reach = rung == 0.0 ? 1.0 : 0.30 - 0.13 * mod(rung, 2.0);
    float line = clamp((0.45 - abs(elevation - rung * 10.0)) / blur + 0.6, 0.0, 1.0) * step(abs(across), reach);
    float edge = (1.0 - length(face)) * 36.0 / blur;  // In pixels.
    vec3 painted = mix(RIM, mix(ball, vec3(1.0), line), clamp(edge - RIM_WIDTH * 36.0 / blur, 0.0, 1.0));
    pixel = vec4(painted, clamp(edge, 0.0, 1.0));
}
