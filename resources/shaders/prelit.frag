uniform vec3 tint;
uniform sampler2D image;
uniform sampler2D lightmap;

in vec2 imagePoint;
in vec2 lightmapPoint;
in vec3 vertexTint;

out vec4 fragment;

// Under a half, so that a grate, whose mipmaps average its bars with its holes, shows from afar.
const float leastAlpha = 0.35;

void main() {
    vec4 texel = texture(image, imagePoint);
    vec3 light = vertexTint * texture(lightmap, lightmapPoint).rgb;
    if (texel.a < leastAlpha) {
        discard;
    }
    fragment = vec4(tint * texel.rgb * light, 1.0);
}
