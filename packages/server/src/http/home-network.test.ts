import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { homeAddresses } from './home-network.js';

const CARD = '3c:22:fb:01:02:03';
const NO_CARD = '00:00:00:00:00:00';

function at(address: string, mac = CARD): NetworkInterfaceInfo[] {
  return [{ address, mac, family: 'IPv4', internal: address === '127.0.0.1', netmask: '', cidr: null }];
}

test.each([
  ['lo', at('127.0.0.1', NO_CARD)],
  ['wg0', at('10.8.0.2', NO_CARD)],
  ['office', at('192.168.77.2', NO_CARD)],
  ['tailscale0', at('100.101.102.103', NO_CARD)],
  ['utun4', at('10.20.0.5', NO_CARD)],
  ['ztks5abcde', at('192.168.192.7')],
  ['docker0', at('172.17.0.1')],
  ['br-0123456789ab', at('192.168.16.1')],
  ['virbr0', at('192.168.122.1')],
  ['lxdbr0', at('10.140.1.1')],
  ['bridge100', at('192.168.64.1')],
  ['VirtualBox Host-Only Network', at('192.168.56.1')],
  ['VMware Network Adapter VMnet8', at('192.168.80.1')],
  ['vEthernet (WSL (Hyper-V firewall))', at('172.28.0.1', '00:15:5d:01:02:03')],
  ['vEthernet (Lab)', at('192.168.100.1', '00:15:5d:01:02:04')],
  ['Ethernet 2', at('192.168.56.1', '0a:00:27:00:00:0c')],
  ['Local Area Connection', at('10.8.0.6', '00:ff:12:34:56:78')],
  ['Ethernet 3', at('169.254.3.4')],
])('%s is never the invite’s address, wherever it is listed', (name, addresses) => {
  expect(homeAddresses({ [name]: addresses, 'Wi-Fi': at('10.0.0.23') })).toEqual(['10.0.0.23']);
  expect(homeAddresses({ [name]: addresses })).toEqual([]);
});

test.each(['eth0', 'enp3s0', 'wlp2s0', 'en0', 'br0', 'Ethernet 2', 'vEthernet (External)'])(
  '%s is a real network',
  (name) => expect(homeAddresses({ [name]: at('192.168.1.5') })).toEqual(['192.168.1.5']),
);

test('a home router’s address goes before one that cannot be placed', () => {
  const interfaces = { 'Ethernet 4': at('10.9.8.7'), 'Wi-Fi': at('192.168.1.5') };
  expect(homeAddresses(interfaces)).toEqual(['192.168.1.5', '10.9.8.7']);
});
