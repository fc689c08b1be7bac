in vec2 corner;
flat in vec3 shirt;
flat in vec3 skin;
flat in vec3 trousers;
flat in float arms;
out vec4 pixel;

void main() {
    vec2 at = vec2(abs(corner.x), corner.y);
    vec2 from_shoulder = at - vec2(0.25, 1.3);
    vec2 arm = vec2(0.12 + 0.1 * arms, mix(-0.55, 0.62, arms));
    float along_arm = clamp(dot(from_shoulder, arm) / dot(arm, arm), 0.0, 1.0);
    if (distance(at, vec2(0.0, 1.58)) < 0.18 || distance(from_shoulder, arm * along_arm) < 0.07) {
        pixel = vec4(skin, 1.0);
    } else if (at.x < 0.27 && at.y > 0.62 && at.y < 1.4) {
        pixel = vec4(shirt, 1.0);
    } else if (at.x > 0.03 && at.x < 0.22 && at.y <= 0.62) {
        pixel = vec4(trousers, 1.0);
    } else {
        discard;
    }
}
