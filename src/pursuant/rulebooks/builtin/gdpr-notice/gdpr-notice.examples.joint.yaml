# Model-written examples: joint controllers, and near misses for duties that other sentences seem to meet.
format: 1
examples:
  - {satisfied: [joint-controllers], heading: "Joint controllers", text: "We and Brightwater Tickets AB are joint controllers for bookings: we answer your requests, while they keep the booking system secure."}
  - {satisfied: [joint-controllers], text: "Under our Article 26 arrangement, the clinic informs patients and the laboratory handles requests about test results."}
  - {satisfied: [joint-controllers], text: "The essence of our joint controller agreement with the social network is available on request."}
  - {satisfied: [joint-controllers], text: "The two companies are jointly responsible for the loyalty scheme, and you can use your rights against either of them."}
  - {satisfied: [joint-controllers], text: "For page statistics we act as joint controller with the platform, which has agreed to be your point of contact."}
  - {satisfied: [joint-controllers], text: "We share responsibility for this processing with the other members of the alliance; a summary of who does what is at alliance.example/roles."}
  - {partial: [joint-controllers], text: "We and our franchisees are joint controllers of your data."}
  - {violated: [joint-controllers], text: "The arrangement between the joint controllers is confidential, and we will not say which of us is responsible for what."}
  - {text: "You may open a joint account with another adult."}
  - {text: "Our processors act only on our instructions."}
  - {text: "The seller is a separate controller, with a notice of its own."}
  - {heading: "Children", text: "Should we find that a minor has signed up, we erase what the child gave us."}
  - {heading: "Young users", text: "Parents who think that their son or daughter has sent us details should tell us, and we will take them off our systems."}
  - {text: "If we discover data from someone under 16, it is deleted straight away."}
  - {text: "Session cookies vanish when the browser is shut, while lasting ones stay for your next visit."}
  - {text: "Only staff who need it for their job can get access to your records."}
  - {text: "Do not access the site if you disagree with this notice."}
  - {text: "Anyone who objects to a new version of this notice should stop using the app."}
  - {text: "Blocking cookies may stop parts of the site from working."}
  - {text: "Teenagers need the consent of a parent to open an account."}
  - {satisfied: [right-rectification], text: "Spotted something wrong or missing in what we hold on you? Let us know and we'll put it right."}
  - {satisfied: [right-rectification], text: "Should any of your details be inaccurate, please tell us in writing."}
  - {satisfied: [right-withdraw-consent], text: "If you said yes to our newsletter earlier, you're free to change your mind whenever you like."}
  - {satisfied: [obligation-to-provide], text: "To send your parcel we have to ask for a name and a delivery address."}
