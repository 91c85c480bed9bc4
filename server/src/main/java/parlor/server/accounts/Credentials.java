package parlor.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.http.RegisterForm;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

/** A registration form that has passed its checks. */
record Credentials(String username, String email, String password) {
    static final int MAX_PASSWORD_LENGTH = 256;
    static final String EMAIL_TAKEN = "There is already an account with that email address.";

    private static final int MIN_PASSWORD_LENGTH = 8;

    /** Throws {@code invalid_form} with everything that is wrong, field by field. */
    static Credentials of(RegisterForm form) {
        var check = new FormCheck();
        String username = check.field("username", form.username(), Usernames::check);
        String email = check.field("email", form.email(), EmailAddresses::check);
        String password = check.newPassword(form.password(), form.passwordConfirmation());
        check.finish();
        return new Credentials(username, email, password);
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
