package parlor.protocol.clubs;

import parlor.protocol.User;
import parlor.protocol.http.PackKind;

/** A member's own pack, which every member's tables can use. */
public record ClubPack(String id, String name, PackKind holds, User owner) {}
