/**
 * The command line. It may use {@code accounts}, {@code admin}, {@code arena}, {@code backup},
 * {@code catalog}, {@code cluster}, {@code community}, {@code errors}, {@code files}, {@code http},
 * {@code mail}, {@code memes}, {@code notation}, {@code packs}, {@code questions},
 * {@code settings}, {@code storage}, {@code text}, {@code time} and {@code websocket}.
 */
@NullMarked
package parlor.server.cli;

import org.jspecify.annotations.NullMarked;
