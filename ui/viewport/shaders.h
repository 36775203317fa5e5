#pragma once

#include "core/base/error.h"

#include <QOpenGLShaderProgram>

namespace corpuscle {

/// From the resources of these names. Throws RunError.
inline void buildProgram(QOpenGLShaderProgram& program, const QString& vertexShader,
                         const QString& fragmentShader) {
    if (!program.addCacheableShaderFromSourceFile(QOpenGLShader::Vertex,
                                                  ":/shaders/" + vertexShader + ".vert") ||
        !program.addCacheableShaderFromSourceFile(QOpenGLShader::Fragment,
                                                  ":/shaders/" + fragmentShader + ".frag") ||
        !program.link())
        throw RunError(Text::tr("the graphics driver refused a shader: %1").arg(program.log()));
}

} // namespace corpuscle
