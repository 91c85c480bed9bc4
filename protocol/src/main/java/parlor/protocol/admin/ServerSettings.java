package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.FilterScope;

import java.util.List;

/**
 * The settings in force. Text that is not set is empty.
 *
 * @param invitationLink while registering takes one
 * @param registrationFlag the flag of {@code serve} that has overruled the stored setting, like
 *     {@code guestsFlag}
 * @param languages all that the word filter has a list for
 */
public record ServerSettings(
        String name,
        String contact,
        String houseRules,
        Registration registration,
        @Nullable String invitationLink,
        @Nullable String registrationFlag,
        boolean guests,
        @Nullable String guestsFlag,
        boolean uploads,
        List<String> withdrawnGames,
        FilterScope wordFilter,
        List<String> filterLanguages,
        List<String> blockedWords,
        List<String> allowedWords,
        List<String> languages) {}
