package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * One person, with what is needed to judge what to do.
 *
 * @param neighbours how many others were last seen at their address; absent if it is not known
 * @param history the latest things that were done to them, newest first
 */
public record PersonDetail(Person person, @Nullable Integer neighbours, List<AuditEntry> history) {}
