package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Contact;

import java.util.List;

/** The user's friends, requests and blocks, whole: sent on connecting and when they change. */
@JsonTypeName("contacts")
public record Contacts(List<Contact> contacts) implements ServerMessage {}
