uniform vec2 gridOrigin;
uniform float gridBlock;  // Every so many lines, one is stronger.
uniform vec4 gridColour;
uniform vec4 firstAxisColour;
uniform vec4 secondAxisColour;

in vec2 cell;
in vec2 fromCentre;

out vec4 fragment;

// The cover of lines `spacing` cells apart. They fade before they crowd, and are stronger the
// wider they stand, so zooming passes from one spacing to the next without a jump.
float lines(float spacing, vec2 cellsPerPixel) {
    vec2 pixelsApart = spacing / cellsPerPixel;
    vec2 pixelsAway = abs(fract(cell / spacing + 0.5) - 0.5) * pixelsApart;
    // Tens hand over gradually. Twos come in small steps, so a block's lines can always stand out.
    vec2 emphasis = gridBlock > 8.5 ? smoothstep(50.0, 400.0, pixelsApart)
                                    : step(1.5, spacing) * smoothstep(16.0, 64.0, pixelsApart);
    vec2 strength = 0.1 * smoothstep(0.5 * gridBlock, gridBlock > 8.5 ? 24.0 : 10.0, pixelsApart)
                  + 0.12 * emphasis;
    vec2 cover = strength * clamp(0.5 + pixelRatio * (0.5 - pixelsAway), 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec2 cellsPerPixel = pixelRatio * sqrt(dFdx(cell) * dFdx(cell) + dFdy(cell) * dFdy(cell));
    float cover = max(lines(1.0, cellsPerPixel),
                      max(lines(gridBlock, cellsPerPixel),
                          lines(gridBlock * gridBlock, cellsPerPixel)));
    vec2 axisAway = abs(cell - gridOrigin) / cellsPerPixel;
    vec2 axis = 0.7 * clamp(0.5 + pixelRatio * (0.7 - axisAway), 0.0, 1.0);

    fragment = premultiplied(gridColour.rgb, cover);
    fragment = mix(fragment, firstAxisColour, axis.y);
    fragment = mix(fragment, secondAxisColour, axis.x);
    fragment *= 1.0 - smoothstep(0.12, 0.75, length(fromCentre));
}
