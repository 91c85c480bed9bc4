package parlor.protocol.clubs;

/** Makes a member an organiser, or an ordinary member again. */
public record RoleForm(boolean organiser) {}
