package parlor.server.accounts;

/**
 * Gets mail about an account to its owner. Each method returns once the mail is sure to be tried.
 */
public interface AccountMail {
    void sendReset(String user);

    void sendConfirmation(String user);
}
