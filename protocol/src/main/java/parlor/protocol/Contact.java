package parlor.protocol;

/** Someone, and what they are to the user. */
public record Contact(User user, Relation relation) {}
