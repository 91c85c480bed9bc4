package parlor.server.settings;

import parlor.protocol.User;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.VisitedRooms;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.social.ContactRepository;

import java.util.List;

/** Tells the people and the rooms that know someone of a change to their account. It blocks. */
public record AccountChangeNotifier(
        ContactRepository contacts, UserSender users, VisitedRooms rooms) {
    public void announceAppearance(User changed) {
        refresh(contacts.listing(changed.id()));
        rooms.sendToRoomsOf(changed.id(), new RoomCommand.Rename(changed));
    }

    /** The people must have been found before the account went, since their lists go with it. */
    void announceDeletion(User deleted, List<String> people) {
        refresh(people);
        rooms.sendToRoomsOf(deleted.id(), new RoomCommand.Forget(deleted.id()));
    }

    /** The people are those whose lists had the guest, or now have the account. */
    void announceMerge(User guest, User account, List<String> people) {
        refresh(people);
        refresh(List.of(account.id()));
        rooms.sendToRoomsOf(guest.id(), new RoomCommand.Merge(guest.id(), account));
    }

    private void refresh(List<String> people) {
        people.forEach(person -> users.send(person, new UserCommand.Refresh()));
    }
}
