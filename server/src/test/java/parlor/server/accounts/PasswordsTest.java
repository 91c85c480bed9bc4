package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Hashes in the standard form, whichever library made them. */
class PasswordsTest {
    @Test
    void aHashFromAnEarlierReleaseStillMatchesHoweverItsAccentIsTyped() {
        String stored =
                "$argon2id$v=19$m=19456,t=2,p=1$m8BGEOWWh70dff0Cj7lPwQ$7+Z/9UZZFblpjytWvHwsfsXRN42E6q+w3UpQpQUJN6s";

        assertThat(Passwords.matches("cafe\u0301 🂡 horse", stored)).isTrue();
        assertThat(Passwords.matches("cafe 🂡 horse", stored)).isFalse();
    }

    @Test
    void aNewHashHasTheFormThatEarlierReleasesRead() {
        String hash = Passwords.hash("café horse");

        assertThat(hash)
                .matches("[$]argon2id[$]v=19[$]m=\\d+,t=\\d+,p=1[$][\\w+/]{22}[$][\\w+/]{43}");
        assertThat(Passwords.matches("café horse", hash)).isTrue();
    }

    @Test
    void halfACharacterIsOnlyAWrongPassword() {
        assertThat(Passwords.matches("horse \ud83c", Passwords.hash("horse"))).isFalse();
        assertThat(Passwords.matches("horse \ud83c", null)).isFalse();
    }
}
