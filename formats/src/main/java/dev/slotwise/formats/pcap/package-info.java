/**
 * Captured network packets, after libpcap's pcap-savefile(5). Start at {@link
 * dev.slotwise.formats.pcap.Pcap}.
 */
package dev.slotwise.formats.pcap;
