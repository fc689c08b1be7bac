// Smoke and fire: round puffs that face the eye. Each is one triangle, whose three vertices are alike.
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
out vec4 colour;
out vec2 corner;

int puff_number() {
    return gl_VertexID / 3;
}

vec4 in_view(vec3 place) {
    return p3d_ModelViewMatrix * vec4(place, 1.0);
}

void draw_puff(vec4 centre, float radius, vec4 paint) {
    // The triangle's sides just touch a circle of radius 1.
    float side = float(gl_VertexID % 3 - 1);
    corner = vec2(-1.732 * side, 2.0 - 3.0 * abs(side));
    // A puff at the lens would cover the screen: it fades, and then shrinks to nothing.
    float alpha = paint.a * smoothstep(4.0, 11.0, length(centre.xyz) / max(radius, 0.001));
    centre.xy += corner * radius * step(0.004, alpha);
    gl_Position = p3d_ProjectionMatrix * centre;
    colour = vec4(paint.rgb * (0.94 + 0.07 * corner.y), alpha);
}
