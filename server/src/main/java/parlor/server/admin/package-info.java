/**
 * What administrators do, from the console or the command line, and the audit log of it. It may use
 * {@code accounts}, {@code catalog}, {@code community}, {@code concurrent}, {@code errors},
 * {@code filter}, {@code http}, {@code limits}, {@code messaging.client}, {@code messaging.room},
 * {@code messaging.user}, {@code notices}, {@code overview}, {@code packs}, {@code reports},
 * {@code settings}, {@code storage}, {@code text}, {@code time} and {@code websocket}.
 */
@NullMarked
package parlor.server.admin;

import org.jspecify.annotations.NullMarked;
