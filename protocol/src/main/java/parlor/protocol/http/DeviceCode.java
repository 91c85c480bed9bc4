package parlor.protocol.http;

/** A code with which another device signs in as me, once. */
public record DeviceCode(String code) {}
