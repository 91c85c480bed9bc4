package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.FilterScope;

import java.util.List;

/** Changes to the server's settings. What is absent stays as it is, and empty text removes. */
public record SettingsForm(
        @Nullable String name,
        @Nullable String contact,
        @Nullable String houseRules,
        @Nullable Registration registration,
        @Nullable Boolean guests,
        @Nullable Boolean uploads,
        @Nullable List<String> withdrawnGames,
        @Nullable FilterScope wordFilter,
        @Nullable List<String> filterLanguages,
        @Nullable List<String> blockedWords,
        @Nullable List<String> allowedWords) {}
