package parlor.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.http.RegisterForm;
import parlor.server.support.Refusal;
import parlor.server.support.Text;

import java.util.regex.Pattern;

/** A registration form that has passed its checks. */
record Credentials(String username, String email, String password) {
    static final int MAX_PASSWORD_LENGTH = 256;
    static final String EMAIL_TAKEN = "There is already an account with that email address.";

    private static final int MIN_PASSWORD_LENGTH = 8;
    private static final int MIN_USERNAME_LENGTH = 3;
    private static final int MAX_EMAIL_LENGTH = 254;

    /** No {@code @}, so that a login is never both a username and an email address. */
    private static final Pattern USERNAME =
            Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*");

    private static final Pattern EMAIL = Pattern.compile("[^@ ]+@[^@ .]+(\\.[^@ .]+)+");

    /** Throws {@code invalid_form} with everything that is wrong, field by field. */
    static Credentials of(RegisterForm form) {
        var check = new FormCheck();
        String username = check.field("username", form.username(), Credentials::checkUsername);
        String email = check.field("email", form.email(), Credentials::checkEmail);
        String password = check.newPassword(form.password(), form.passwordConfirmation());
        check.finish();
        return new Credentials(username, email, password);
    }

    private static String checkUsername(String typed) {
        String username = Text.line("A username", typed, Nicknames.MAX_LENGTH);
        require(
                Text.length(username) >= MIN_USERNAME_LENGTH,
                "A username needs at least " + MIN_USERNAME_LENGTH + " characters.");
        require(
                USERNAME.matcher(username).matches(),
                "A username can have letters, digits, spaces, dots, hyphens and underscores.");
        return NameCheck.requireHonest(username);
    }

    static String checkEmail(String typed) {
        String email = Text.line("An email address", typed, MAX_EMAIL_LENGTH);
        require(EMAIL.matcher(email).matches(), "An email address looks like name@example.com.");
        return email;
    }

    static String checkPassword(String typed) {
        require(
                Text.length(typed) >= MIN_PASSWORD_LENGTH,
                "A password needs at least " + MIN_PASSWORD_LENGTH + " characters.");
        require(
                Text.length(typed) <= MAX_PASSWORD_LENGTH,
                "A password can have at most " + MAX_PASSWORD_LENGTH + " characters.");
        require(
                UTF_8.newEncoder().canEncode(typed),
                "A password cannot contain half of a character.");
        return typed;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Refusal("bad_text", otherwise);
        }
    }

    @Override
    public String toString() {
        return "Credentials of " + username;
    }
}
