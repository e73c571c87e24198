//! The places where clubs keep their sites: what each allows, and its steps.

use super::snippet::Way;

/// A kind of site, by the service or the program that it is made with.
#[derive(PartialEq)]
pub struct Site {
    /// What stands for it in the page's address.
    pub id: &'static str,
    pub name: &'static str,
    /// What it allows, best first.
    pub ways: &'static [Way],
    /// Whether a script in the snippet can resize the frame.
    pub resizes: bool,
    pub steps: &'static [&'static str],
}

impl Site {
    pub fn best_way(&self) -> Way {
        self.ways[0]
    }
}

pub static SITES: [Site; 7] = [
    Site {
        id: "wordpress",
        name: "WordPress",
        ways: &[Way::Frame, Way::Element, Way::Links],
        resizes: true,
        steps: &[
            "Sign in as an administrator or editor, and edit the page.",
            "Add a “Custom HTML” block, and paste the code into it.",
            "Save or publish. If the code vanishes, your plan removes it: choose “WordPress.com, no plugins” above.",
        ],
    },
    Site {
        id: "wordpress-com",
        name: "WordPress.com, no plugins",
        ways: &[Way::Links],
        resizes: false,
        steps: &[
            "Plans without plugins remove frames and scripts, so this code is a pair of links.",
            "Edit the page, add a “Custom HTML” block, and paste the code into it.",
            "Save or publish.",
        ],
    },
    Site {
        id: "blogger",
        name: "Blogger",
        ways: &[Way::Frame, Way::Element, Way::Links],
        resizes: true,
        steps: &[
            "Edit the post or page, and switch from “Compose view” to “HTML view” with the pencil at the top left.",
            "Paste the code where the rules should appear.",
            "Publish or update.",
        ],
    },
    Site {
        id: "google-sites",
        name: "Google Sites",
        ways: &[Way::Frame],
        resizes: false,
        steps: &[
            "Edit the page, and choose Insert, then Embed, then “Embed code”.",
            "Paste the code, and choose Next, then Insert.",
            "Drag the box’s corner until all of the frame shows, and publish.",
        ],
    },
    Site {
        id: "wix",
        name: "Wix or Squarespace",
        ways: &[Way::Frame, Way::Links],
        resizes: false,
        steps: &[
            "Add an “Embed HTML” element in Wix, or a Code block in Squarespace. Some plans don’t allow frames.",
            "Paste the code into it.",
            "Make the box as tall as the frame, and publish.",
        ],
    },
    Site {
        id: "html",
        name: "Our own HTML",
        ways: &[Way::Frame, Way::Element, Way::Links],
        resizes: true,
        steps: &["Paste the code into the page’s HTML, where the rules should appear.", "Upload the page."],
    },
    Site {
        id: "forum",
        name: "A forum or group",
        ways: &[Way::Addresses],
        resizes: false,
        steps: &[
            "Forums and social sites don’t allow frames. Paste these addresses into a post, and pin it.",
        ],
    },
];
