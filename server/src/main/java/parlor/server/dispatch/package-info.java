/**
 * Files notices, and gets them and other mail to people who are not looking. It may use
 * {@code accounts}, {@code concurrent}, {@code errors}, {@code http}, {@code limits}, {@code mail},
 * {@code messaging.user}, {@code metrics}, {@code notices}, {@code push}, {@code storage},
 * {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.dispatch;

import org.jspecify.annotations.NullMarked;
