package parlor.server.pictures;

/** Why a picture is refused. The message follows the picture's name, as in "is too large". */
public final class PictureException extends RuntimeException {
    PictureException(String problem) {
        super(problem, null, false, false);
    }

    static PictureException damaged() {
        return new PictureException("is cut short or damaged. Save it again.");
    }

    static PictureException tooLargeToTurn() {
        return new PictureException(
                "is stored sideways or mirrored, and is too large to turn. Save it upright, or smaller.");
    }
}
