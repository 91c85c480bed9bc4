package parlor.server.rooms.presence;

/** Who is at a room and looking, and what is done about those who are not. */
public record Attendance(Absences absences, TableNotices notices) {
    public void reviewNotices() {
        notices.review(absences::isAway);
    }

    /** Whether everyone is connected, and every player looking, as of the last review. */
    public boolean isComplete() {
        return absences.areAllPresent() && notices.areAllLooking();
    }
}
