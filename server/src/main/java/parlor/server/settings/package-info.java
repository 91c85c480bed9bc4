/**
 * Changes to a person's own account that reach into other features, such as exporting, merging and
 * deleting it. It may use {@code accounts}, {@code clubs}, {@code concurrent}, {@code errors},
 * {@code history}, {@code http}, {@code limits}, {@code messaging.client}, {@code messaging.room},
 * {@code messaging.user}, {@code notices}, {@code packs}, {@code push}, {@code social},
 * {@code standings}, {@code storage}, {@code time} and {@code tournaments.results}.
 */
@NullMarked
package parlor.server.settings;

import org.jspecify.annotations.NullMarked;
