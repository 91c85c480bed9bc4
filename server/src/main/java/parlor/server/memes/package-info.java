/**
 * Picture packs: the built-in one, those that hosts import, and their pictures. It may use
 * {@code catalog}, {@code concurrent}, {@code errors}, {@code files}, {@code http},
 * {@code pictures}, {@code sheets}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.memes;

import org.jspecify.annotations.NullMarked;
