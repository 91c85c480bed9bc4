package parlor.server.community;

import org.jspecify.annotations.Nullable;

import parlor.protocol.admin.Registration;
import parlor.protocol.http.FilterScope;

import java.util.List;

/**
 * What administrators have chosen. It is a stored format: add nullable components, and never rename
 * one.
 *
 * @param invitation the end of the invitation link; empty until there has been one
 */
public record CommunitySettings(
        String name,
        String contact,
        String houseRules,
        Registration registration,
        String invitation,
        boolean guests,
        boolean uploads,
        List<String> withdrawnGames,
        FilterScope wordFilter,
        List<String> filterLanguages,
        List<String> blockedWords,
        List<String> allowedWords,
        @Nullable Announced announcement) {
    static final CommunitySettings DEFAULTS = new CommunitySettings(
            "",
            "",
            "",
            Registration.OPEN,
            "",
            true,
            true,
            List.of(),
            FilterScope.STRANGERS,
            List.of("en"),
            List.of(),
            List.of(),
            null);

    /** The times are in milliseconds since the Unix epoch. */
    public record Announced(String text, long at, long until) {}

    public CommunitySettings with(String newInvitation, @Nullable Announced newAnnouncement) {
        return new CommunitySettings(
                name,
                contact,
                houseRules,
                registration,
                newInvitation,
                guests,
                uploads,
                withdrawnGames,
                wordFilter,
                filterLanguages,
                blockedWords,
                allowedWords,
                newAnnouncement);
    }

    boolean hasWordsOf(CommunitySettings other) {
        return filterLanguages.equals(other.filterLanguages)
                && blockedWords.equals(other.blockedWords)
                && allowedWords.equals(other.allowedWords);
    }
}
