package parlor.server.errors;

/** Something the host must put right before a server or a command can run, in one line. */
public class StartupException extends RuntimeException {
    public StartupException(String message) {
        super(message);
    }

    /** Follows {@code message} with the first line of what the cause has to say. */
    public StartupException(String message, Throwable cause) {
        super(
                message + ": "
                        + String.valueOf(cause.getMessage()).lines().findFirst().orElse(""),
                cause);
    }
}
