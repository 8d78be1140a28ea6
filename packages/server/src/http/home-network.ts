// Tells the addresses that a friend in the same building can reach from those of VPNs, containers and virtual machines.
import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const VIRTUAL_NAMES = [
  // Tunnels and VPNs.
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun|nebula)/,
  /vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp/i,
  // This machine's side of a container's or a virtual machine's network. A plain `br0` is the real network.
  /^(docker|podman|cni|flannel|cali|veth|virbr|lx[cd]br|incusbr|mpqemubr|vmnet|vmenet|vnic|vboxnet|br-[\da-f]{12}$|bridge1\d\d$)/,
  /virtualbox|vmware|default switch|wsl/i,
];

/** Windows calls most adapters "Ethernet N", so they are told by the start of their hardware address. */
const VIRTUAL_HARDWARE = [
  '00:00:00:00:00:00', // A tunnel has none
  '00:ff:', // OpenVPN's TAP driver
  '00:05:9a:3c:7a:', // Cisco AnyConnect
  '00:09:0f:', // FortiClient
  '02:50:', // GlobalProtect and Radmin
  '7a:79:', // Hamachi
  '0a:00:27:', // VirtualBox's host-only adapter
  '00:50:56:c0:', // VMware's host adapters
  '00:15:5d:', // Hyper-V's internal switches, and WSL
];

const UNREACHABLE = new BlockList();
UNREACHABLE.addSubnet('169.254.0.0', 16); // An adapter that was given no address
UNREACHABLE.addSubnet('100.64.0.0', 10); // Mesh VPNs, and mobile carriers
UNREACHABLE.addSubnet('198.18.0.0', 15); // Proxies that pose as a VPN

function isReachable(name: string, { family, internal, address, mac }: NetworkInterfaceInfo): boolean {
  return (
    family === 'IPv4' &&
    !internal &&
    !UNREACHABLE.check(address) &&
    !VIRTUAL_NAMES.some((pattern) => pattern.test(name)) &&
    !VIRTUAL_HARDWARE.some((start) => mac.startsWith(start))
  );
}

/** The likeliest first: a home router gives out 192.168.x.x, and an unknown VPN seldom does. */
export function homeAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const rank = (address: string): number => (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.filter((info) => isReachable(name, info)))
    .map(({ address }) => address)
    .toSorted((one, other) => rank(one) - rank(other));
}
