uniform mat4 gridToClip;
uniform float gridRadius;  // In cells, as are the centre and the origin.
uniform vec2 gridCentre;
uniform float gridIsBackdrop;

in vec2 corner;

out vec2 cell;
out vec2 fromCentre;

void main() {
    cell = gridCentre + gridRadius * corner;
    fromCentre = corner;
    gl_Position = gridToClip * vec4(corner, 0.0, 1.0);
    // A floor gives way to a surface that lies in it. A backdrop is behind everything.
    gl_Position.z = gridIsBackdrop > 0.5 ? 0.99999 * gl_Position.w
                                         : gl_Position.z + 4e-5 * gl_Position.w;
}
