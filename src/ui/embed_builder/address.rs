//! Whether a club's members could reach this copy of the app.

use std::net::Ipv4Addr;

/// Why code that points at the copy in this folder may not work for others.
pub fn address_warning(base: &str) -> Option<&'static str> {
    let (scheme, address) = base.split_once("://")?;
    if is_private(address) {
        Some(
            "Only you can reach this copy of Steady. Put it on a web host first, and take the code from this page there.",
        )
    } else if scheme == "http" {
        Some("This copy’s address is not https, so browsers will refuse to show it inside an https site.")
    } else {
        None
    }
}

/// Whether an address, without its scheme, is on this device or its own network. A bare IPv6 address is taken to be.
fn is_private(address: &str) -> bool {
    let host = address.split_once(['/', ':']).map_or(address, |(host, _)| host);
    host == "localhost"
        || host.starts_with('[')
        || host.parse::<Ipv4Addr>().is_ok_and(|host| host.is_loopback() || host.is_private())
}

#[cfg(test)]
mod tests {
    use super::address_warning;

    #[test]
    fn an_address_that_others_cannot_use_is_pointed_out() {
        for private in
            ["http://localhost:8080/", "http://127.0.0.1/a/", "http://[::1]:80/", "https://192.168.0.2/"]
        {
            assert!(address_warning(private).unwrap().starts_with("Only you"), "{private}");
        }
        assert!(address_warning("http://example.org/").unwrap().contains("https"));
        assert_eq!(address_warning("https://example.org/localhost/"), None);
    }
}
