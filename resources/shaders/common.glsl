#version 330 core

// Put in front of every shader.

uniform vec2 windowSize;  // In logical pixels.
uniform float pixelRatio;
uniform vec4 selectedColour;

uniform mat4 objectToWorld;
uniform mat4 worldToView;
uniform mat4 viewToClip;
uniform float orthographic;
uniform float metresPerPixel;  // At a depth of one metre.

vec3 toView(vec3 point) {
    return (worldToView * (objectToWorld * vec4(point, 1.0))).xyz;
}

vec4 premultiplied(vec3 colour, float alpha) {
    return vec4(colour * alpha, alpha);
}

