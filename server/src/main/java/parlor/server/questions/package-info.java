/**
 * Reads questions from the files that people have, and checks them. It may use {@code errors},
 * {@code files}, {@code sheets} and {@code text}.
 */
@NullMarked
package parlor.server.questions;

import org.jspecify.annotations.NullMarked;
